set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';
lock table clubs, club_members, club_games, club_results, club_standings, club_tournaments, club_pairings, games;

alter table clubs
    add column reading        text   not null default 'anyone', -- anyone, members
    add column access_version bigint not null default 0;        -- rises when a token ends, or reading changes

alter table club_members add column external_id text; -- what a front end calls its user
create unique index club_members_by_external_id on club_members (external_id, club_id) where external_id is not null;

-- Results

alter table club_results
    add column contested    integer not null default 1, -- 1 if two or more members played
    add column recorded_day date,                       -- only for a game played elsewhere: its day as it was written,
    add column label        text;                       -- and the id that it was given, if that is no UUID

update club_results own set contested = 0
where wins = 0
    and not exists (select from club_results
                    where club_id = own.club_id and game_id = own.game_id and member_id <> own.member_id)
    and not exists (select from club_games
                    where club_id = own.club_id and game_id = own.game_id and summary like '%"member":%"member":%');

-- With game_id in its key, old statistics could make it serve a lookup of many games, by one scan of the club for each.
create index club_results_newest on club_results (club_id, finished_at) include (game_id);

-- Standings. Equals are listed by their mean.

drop index club_standings_by_wins;
drop index club_standings_by_mean;
drop index club_standings_by_best;
drop index club_standings_by_skill;

alter table club_standings
    add column contested integer not null default 0,
    add column win_rate  integer; -- in ten-thousandths

update club_standings own set contested = counted.games, win_rate = round(10000.0 * own.wins / nullif(counted.games, 0))
from (select club_id, member_id, kind, sum(contested) as games from club_results group by club_id, member_id, kind) counted
where counted.club_id = own.club_id and counted.member_id = own.member_id and counted.kind = own.kind;

create index club_standings_by_wins on club_standings (club_id, kind, wins, coalesce(mean, -1), member_id) where played > 0;
create index club_standings_by_rate on club_standings (club_id, kind, win_rate, coalesce(mean, -1), member_id) where win_rate is not null;
create index club_standings_by_mean on club_standings (club_id, kind, mean, coalesce(mean, -1), member_id) where mean is not null;
create index club_standings_by_best on club_standings (club_id, kind, best, coalesce(mean, -1), member_id) where best is not null;
create index club_standings_by_skill on club_standings (club_id, kind, skill, coalesce(mean, -1), member_id) where skill is not null;

-- Tournaments keep the rules that they began with, and their games name them.

alter table club_tournaments add column rules text; -- the club's, from round 1 on

update club_tournaments set rules = clubs.rules from clubs where clubs.id = club_id and round > 0;

with tables as materialized (select game_id, tournament_id from club_pairings offset 0)
update games set state = replace(state, ',"arranged":true', ',"arranged":true,"tournament":"' || cast(tournament_id as text) || '"')
from tables where id = game_id;

-- A club's list says which tables are open, and where the pieces of a finished game of Oca stand.

with waiting as materialized (
    select topic, id from games
    where topic is not null and state like '%"status":"waiting"%' and state not like '%"waits":"untilAccepted"%'
        and json_array_length(cast(state as json) -> 'players') < cast(cast(state as json) ->> 'maxPlayers' as integer)
    offset 0)
update club_games set summary = left(summary, -1) || ',"open":true}'
from waiting where club_id = topic and game_id = id and status = 'waiting';

with finished as materialized (
    select topic, id, (
        select string_agg(coalesce(cast(state as json) -> 'pieces' -> (player ->> 'name') ->> 'square', '0'), ',' order by seat)
        from json_array_elements(cast(state as json) -> 'players') with ordinality as seats(player, seat)) as squares
    from games where topic is not null and kind = 'oca' and state like '%"status":"finished"%'
    offset 0)
update club_games set summary = left(summary, -1) || ',"scores":[' || squares || ']}'
from finished where club_id = topic and game_id = id and status = 'finished' and squares is not null;
