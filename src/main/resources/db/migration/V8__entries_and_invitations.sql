set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';
lock table club_tournaments, club_entrants, club_pairings, games, events;

alter table club_tournaments
    add column entry                text    not null default 'open', -- beforeStart, open, organiser
    add column ranks_by_score_alone boolean not null default false;  -- whether a withdrawal costs no rank

alter table club_entrants
    add column removed boolean not null default false, -- whether it was an organiser who withdrew them
    add column seated  boolean not null default false; -- whether they have had a table

-- A finished tournament keeps its ranks, and every row of its standings.
update club_tournaments set ranks_by_score_alone = true where phase = 'finished';

update club_entrants entrant set seated = true
where exists (select from club_tournaments
              where club_id = entrant.club_id and id = entrant.tournament_id and phase = 'finished')
   or exists (select from club_pairings
              where club_id = entrant.club_id and tournament_id = entrant.tournament_id and entrant.member_id = any(members));

-- The invitations that members have yet to answer. Organisers' are not counted, and have no row.
create table club_invitations (
    club_id    uuid        not null,
    game_id    uuid        not null,
    guest_id   uuid        not null,
    host_id    uuid        not null,
    created_at timestamptz not null,
    primary key (club_id, game_id, guest_id)
);

create index club_invitations_by_host on club_invitations (host_id, club_id, guest_id);

-- Release 1.0.0 did not say why a player resigned. It was the clock if their timeout came just before, in one request.
update events resignation set body = left(resignation.body, -1) || ',"reason":"timeout"}'
from games, events earlier
where games.state like '%"timeouts":3%' and resignation.game_id = games.id
    and resignation.body like '%,"type":"resigned",%' and resignation.body not like '%,"reason":"%'
    and earlier.game_id = resignation.game_id and earlier.seq = resignation.seq - 1
    and earlier.request = resignation.request and earlier.body like '%,"type":"timedOut",%';
