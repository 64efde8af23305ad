-- A replica of release 1.0.0 reads every row that is "listed", and fails on one of a later format.
-- So those games are marked here instead.
alter table games add column listed_later boolean not null default false;

create index games_listed_in_any_format on games (kind, created_at, id) where listed or listed_later;

-- On every thousandth event, the state that it left, so that a past state needs only the events since.
alter table events add column checkpoint text;
