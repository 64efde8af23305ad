-- As a club's other tables, these are keyed by its id and hold no member's name.
create table club_tournaments (
    club_id      uuid        not null,
    id           uuid        not null,
    name         text        not null,
    kind         text        not null,
    table_size   integer     not null,
    rounds       integer     not null, -- besides a final
    finalists    integer     not null,
    rank_by      text        not null, -- places, points
    auto_next    boolean     not null,
    turn_seconds integer,
    dice_policy  text        not null,
    advice       boolean     not null,
    round        integer     not null, -- the latest that is drawn
    phase        text        not null, -- waiting, drawn, playing, played, finished
    winners      uuid[]      not null,
    created_at   timestamptz not null,
    due_at       timestamptz,          -- when a replica is to make its games, resign its leavers or draw its next round
    primary key (club_id, id)
);

create index club_tournaments_newest on club_tournaments (club_id, created_at, id);
create index club_tournaments_due on club_tournaments (due_at) where due_at is not null;

create table club_entrants (
    club_id       uuid    not null,
    tournament_id uuid    not null,
    member_id     uuid    not null,
    number        integer not null, -- in the order of entry
    withdrawn     boolean not null,
    leaves        uuid,             -- the game from which they have yet to be resigned
    primary key (club_id, tournament_id, member_id)
);

create index club_entrants_by_member on club_entrants (member_id, club_id);

-- The tables of each round. A row is there before its game, which is why that is made only once.
create table club_pairings (
    club_id       uuid      not null,
    game_id       uuid      not null,
    tournament_id uuid      not null,
    round         integer   not null,
    number        integer   not null,
    members       uuid[]    not null,
    status        text      not null, -- waiting for its game, playing, finished
    places        integer[] not null, -- these two in the order of members, once it has a result
    points        integer[] not null,
    primary key (club_id, game_id)
);

create unique index club_pairings_in_order on club_pairings (tournament_id, club_id, round, number);

create table club_webhooks (
    club_id        uuid        not null,
    id             uuid        not null,
    creator_id     uuid        not null,
    url            text        not null,
    types          text[]      not null, -- empty for all
    language       text        not null,
    secret         text        not null, -- readable, since signing needs it
    created_at     timestamptz not null,
    delivered_seq  integer     not null,
    logged_seq     integer     not null, -- the club's last
    waiting_since  timestamptz,          -- when the first undelivered event happened
    due_at         timestamptz,          -- the next try, or the end of a lease; null when it is level, or has stopped
    lease          uuid,
    tries          integer     not null default 0,
    failing_since  timestamptz,
    failure        text,
    failure_status integer,
    primary key (club_id, id)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);

create index club_webhooks_due on club_webhooks (due_at) where due_at is not null;
