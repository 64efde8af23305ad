-- Changes that their topic has yet to hear of, each written by its move's own statement.
create table game_outbox (
    game_id  uuid        not null,
    seq      integer     not null, -- the game's version; for its deletion, one more
    topic    uuid        not null,
    body     text        not null,
    failures integer     not null default 0,
    made_at  timestamptz not null default now(),
    due_at   timestamptz not null default now(), -- moves on with each failure
    primary key (game_id, seq)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = off);

create index game_outbox_due on game_outbox (due_at);

-- Every other table is keyed by club id, and every change but a seek first locks the club's row.
create table clubs (
    id           uuid primary key,
    name         text        not null,
    joining      text        not null, -- open, organiser
    rules        text        not null, -- by kind of game, as they were given
    member_count integer     not null,
    last_seq     integer     not null,
    created_at   timestamptz not null,
    changed_at   timestamptz not null,
    active_at    timestamptz not null, -- as changed_at, but for what retention did
    deleted      boolean     not null  -- it answers 404, and its rows are on their way out
) with (fillfactor = 70);

create index clubs_by_age on clubs (created_at);
create index clubs_deleted on clubs (id) where deleted;

-- The only table that holds members' names.
create table club_members (
    club_id   uuid    not null,
    id        uuid    not null,
    arrival   integer not null, -- seq of their memberJoined
    name      text    not null,
    outline   bigint  not null, -- a hash that all spellings of the name share
    organiser boolean not null,
    primary key (club_id, id)
);

create index club_members_by_arrival on club_members (club_id, arrival);
create index club_members_by_name on club_members (club_id, outline);
create index club_organisers on club_members (club_id) where organiser;

-- Tokens and one-time codes, as hashes.
create table club_secrets (
    club_id     uuid   not null,
    hash        bytea  not null,
    member_id   uuid   not null,
    number      bigint not null, -- rises for each member
    issuer_id   uuid,            -- the rest is for a code: who asked for it,
    issuer_hash bytea,           -- and with which token
    expires_at  timestamptz,
    primary key (club_id, hash)
);

create index club_secrets_by_member on club_secrets (member_id, club_id);
create index club_codes_by_issuer on club_secrets (issuer_id, club_id) where issuer_id is not null;

create table club_events (
    club_id uuid    not null,
    seq     integer not null,
    body    text    not null, -- with ids in the place of names
    primary key (club_id, seq)
);

create table club_games (
    club_id     uuid        not null,
    game_id     uuid        not null,
    handled     integer     not null, -- seq of the last report counted; the row outlives the game to remember it
    kind        text        not null,
    status      text,                 -- null once the game is gone
    summary     text,
    to_play     uuid,
    created_at  timestamptz not null,
    changed_at  timestamptz not null,
    finished_at timestamptz,
    primary key (club_id, game_id)
) with (fillfactor = 70);

-- None covers what a turn changes, so a turn updates its row in place.
create index club_games_newest on club_games (club_id, created_at, game_id) where status is not null;
create index club_games_of_kind on club_games (club_id, kind, created_at, game_id) where status is not null;
create index club_games_unfinished on club_games (club_id, status, created_at, game_id) where status <> 'finished';
create index club_games_by_age on club_games (created_at) where status is not null;

-- The games that hold a member's name.
create table club_seats (
    club_id    uuid        not null,
    game_id    uuid        not null,
    member_id  uuid        not null,
    kind       text        not null,
    status     text,                 -- the game's; null if they are neither seated nor invited
    created_at timestamptz not null, -- the game's
    primary key (club_id, game_id, member_id)
);

create index club_seats_newest on club_seats (member_id, club_id, created_at, game_id);
create index club_seats_unfinished on club_seats (member_id, club_id, created_at, game_id) where status <> 'finished';

-- What each finished, rated game adds to each member's record. Retention leaves these.
create table club_results (
    club_id     uuid        not null,
    game_id     uuid        not null,
    member_id   uuid        not null,
    kind        text        not null,
    finished_at timestamptz not null,
    wins        integer     not null, -- 0 or 1
    total       integer,
    rounds      integer     not null,
    turns       integer     not null,
    cost        bigint      not null, -- of those turns, in millionths of a point, so that sums are exact
    squares     bigint      not null, -- of each turn's cost, in millionths
    primary key (club_id, game_id, member_id)
);

create index club_results_by_member on club_results (member_id, club_id, kind, finished_at, game_id);
create index club_results_by_day on club_results (club_id, kind, finished_at);

-- The sums of club_results, from which they can be rebuilt.
create table club_standings (
    club_id   uuid    not null,
    member_id uuid    not null,
    kind      text    not null,
    played    integer not null,
    wins      integer not null,
    totals    integer not null, -- how many
    points    bigint  not null,
    best      integer,
    rounds    integer not null,
    turns     integer not null,
    cost      bigint  not null,
    squares   bigint  not null,
    mean      integer,          -- in hundredths, as it is shown and ranked
    skill     integer,          -- in hundredths
    primary key (club_id, member_id, kind)
);

create index club_standings_by_wins on club_standings (club_id, kind, wins, member_id) where played > 0;
create index club_standings_by_mean on club_standings (club_id, kind, mean, member_id) where mean is not null;
create index club_standings_by_best on club_standings (club_id, kind, best, member_id) where best is not null;
create index club_standings_by_skill on club_standings (club_id, kind, skill, member_id) where skill is not null;

-- Erased members whose games or results are still to be dealt with.
create table club_departures (
    club_id   uuid not null,
    member_id uuid not null,
    primary key (club_id, member_id)
);

-- The one table that is open for each kind of seek.
create table club_seeks (
    club_id      uuid        not null,
    kind         text        not null,
    player_count integer     not null,
    turn_seconds integer     not null, -- 0 for no clock
    game_id      uuid        not null,
    created_at   timestamptz not null,
    primary key (club_id, kind, player_count, turn_seconds)
);

-- Answers kept for requests that carried an Idempotency-Key.
create table club_replies (
    club_id      uuid        not null, -- for a founding, which knows none yet, an id made from the key
    key_hash     text        not null,
    request_hash text        not null,
    answer       bytea       not null, -- encrypted under the key
    created_at   timestamptz not null,
    primary key (club_id, key_hash)
);

create index club_replies_by_age on club_replies (created_at);
