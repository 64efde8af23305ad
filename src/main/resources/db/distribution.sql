-- Run at each start on Citus, after the migrations. It is one transaction, and does only what is left.
do $$
declare
    pending record;
begin
    perform pg_advisory_xact_lock(hashtext('cubilete distribution'));
    set local citus.multi_shard_modify_mode = 'sequential';

    for pending in
        select name::regclass, key from (values
            ('games', 'id'), ('events', 'game_id'), ('replies', 'subject_id'), ('game_outbox', 'game_id'),
            ('creation_keys', 'key_hash'), ('generala_trials', 'id'),
            ('clubs', 'id'), ('club_members', 'club_id'), ('club_secrets', 'club_id'), ('club_events', 'club_id'),
            ('club_games', 'club_id'), ('club_seats', 'club_id'), ('club_results', 'club_id'),
            ('club_standings', 'club_id'), ('club_departures', 'club_id'), ('club_seeks', 'club_id'),
            ('club_tournaments', 'club_id'), ('club_entrants', 'club_id'),
            ('club_pairings', 'club_id'), ('club_webhooks', 'club_id'),
            ('club_invitations', 'club_id'), ('club_marks', 'club_id')) tables(name, key)
        where name::regclass not in (select logicalrelid from pg_dist_partition)
    loop
        perform create_distributed_table(pending.name, pending.key);
        perform truncate_local_data_after_distributing_table(pending.name);
    end loop;

    -- The coordinator then hands a call to the game's worker, whole.
    for pending in
        select name::regproc::regprocedure from unnest(array['save_game', 'delete_game']) name
        where name::regproc not in (
            select objid from pg_dist_object where classid = 'pg_proc'::regclass and distribution_argument_index is not null)
    loop
        execute format('alter function %s set search_path = %I', pending.name, current_schema());
        -- Citus 13.2.1 and some later versions leak a worker's memory at each use of a kept plan.
        execute format('alter function %s set plan_cache_mode = force_custom_plan', pending.name);
        perform create_distributed_function(pending.name, 'game', colocate_with => 'games');
    end loop;
end $$
