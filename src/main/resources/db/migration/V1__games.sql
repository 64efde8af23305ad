-- Every table is keyed by game id. There are no foreign keys: checking them would slow every move,
-- and one statement writes a game together with its events and its answer.

create table games (
    id         uuid primary key,
    kind       text        not null, -- generala, oca
    format     integer     not null, -- of the JSON in rules, state and the game's events
    version    integer     not null, -- seq of the last event
    seed       bytea       not null,
    rules      text        not null,
    state      text        not null, -- what replaying the events gives, and the hashes of the tokens
    listed     boolean     not null, -- public, waiting, and with a free seat
    created_at timestamptz not null,
    changed_at timestamptz not null,
    deadline   timestamptz,          -- when the present turn times out
    closes_at  timestamptz           -- when the game's streams end
) with (fillfactor = 85);

-- No index covers what every move changes, so most moves update their row in place.
-- Retention finds idle games by their age: a game idle for 90 days is at least that old.
create index games_by_age on games (created_at);
create index games_due on games (deadline) where deadline is not null;
create index games_listed on games (kind, created_at, id) where listed;

create table events (
    game_id uuid    not null,
    seq     integer not null,
    request integer not null, -- seq of the first event that the same request caused
    body    text    not null, -- the event as the API shows it
    primary key (game_id, seq)
);

-- Answers kept for requests that carried an Idempotency-Key.
create table replies (
    game_id      uuid        not null,
    key_hash     text        not null,
    request_hash text        not null,
    answer       bytea       not null, -- encrypted under the key
    creates      boolean     not null,
    created_at   timestamptz not null,
    primary key (game_id, key_hash)
);

-- A repeated creation knows no game id yet.
create unique index replies_creating on replies (key_hash) where creates;
create index replies_by_age on replies (created_at);
