-- Spreads baseline.sql's tables over Citus' workers, and makes move.sql a function that runs whole on the game's worker.
set client_min_messages = warning;
select create_distributed_table('baseline_games', 'id');
select create_distributed_table('baseline_events', 'game_id', colocate_with => 'baseline_games');

create function baseline_move(game integer) returns void language plpgsql as $$
declare
    loaded record;
begin
    select version, state into strict loaded from baseline_games where id = game;
    update baseline_games set version = version + 1, state = loaded.state where id = game;
    insert into baseline_events values (game, loaded.version + 1, repeat('x', 220));
end $$;
-- As the service's own, for the reason in its distribution.sql. It is also the faster on such a version.
alter function baseline_move set plan_cache_mode = force_custom_plan;
select create_distributed_function('baseline_move(integer)', 'game', colocate_with => 'baseline_games');
