set local lock_timeout = '2s';

alter table games
    -- A replica of release 1.0.0 reads every row that is "listed", and fails on one of a later format.
    -- So those games are marked here instead.
    add column listed_later boolean not null default false,
    -- What follows a game: its club.
    add column topic uuid;

create index games_listed_in_any_format on games (kind, created_at, id) where listed or listed_later;
