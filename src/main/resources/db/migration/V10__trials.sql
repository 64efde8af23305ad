set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';

alter table clubs add column seed text; -- of its trials, from the first on

create table generala_trials (
    id         uuid primary key,
    name       text,
    rules      text        not null,
    games      integer     not null,
    seed       text        not null,
    seed_given boolean     not null,
    club_id    uuid,
    member_id  uuid,
    step       integer     not null,
    moves      bytea       not null, -- step after step, a byte for each game; deflated
    report     text,                 -- once it is finished
    ranked     boolean     not null, -- whether a row of club_marks shows it
    changed_at timestamptz not null
);

alter table generala_trials alter column moves set storage external;

create index generala_trials_of_member on generala_trials (club_id, member_id) where club_id is not null;
create index generala_trials_unfinished on generala_trials (changed_at) where report is null;
create index generala_trials_by_age on generala_trials (changed_at) where not ranked;

-- How many trials a member has begun under one set of the club's rules, and the latest that they have finished.
create table club_marks (
    club_id      uuid    not null,
    member_id    uuid    not null,
    rules        uuid    not null, -- their digest
    attempts     integer not null,
    trial_id     uuid,
    finished_at  timestamptz,
    skill        bigint,           -- in billionths of a point
    skill_margin double precision,
    primary key (club_id, member_id, rules)
);
