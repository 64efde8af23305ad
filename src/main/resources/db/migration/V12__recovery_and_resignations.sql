set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';
lock table club_secrets, club_games, club_pairings;

alter table club_secrets add column recovery boolean not null default false; -- a code that is not used up

alter table club_pairings add column resigned uuid[] not null default '{}'; -- those of its members who have

update club_pairings own set resigned = array(
    select cast(seat ->> 'member' as uuid) from json_array_elements(cast(game.summary as json) -> 'players') seat
    where seat ->> 'resigned' = 'true')
from club_games game
where game.club_id = own.club_id and game.game_id = own.game_id and game.summary like '%"resigned":true%';
