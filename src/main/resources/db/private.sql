-- Run at each start, after the migrations. Supabase grants every new table in "public" to the roles of its public key,
-- which could then read seeds and secrets, and change games. Other applications' tables are left as they are.
do $$
declare
    given record;
begin
    for given in
        select distinct pg_class.oid::regclass as name, rolname
        from pg_class cross join aclexplode(relacl) acl join pg_roles on pg_roles.oid = acl.grantee
        where relnamespace = (select oid from pg_namespace where nspname = current_schema())
          and rolname in ('anon', 'authenticated')
          and relname in (
            'games', 'events', 'replies', 'game_outbox', 'creation_keys', 'generala_trials', 'clubs', 'club_members',
            'club_secrets', 'club_events', 'club_games', 'club_seats', 'club_results', 'club_standings', 'club_departures',
            'club_seeks', 'club_tournaments', 'club_entrants', 'club_pairings', 'club_webhooks', 'club_invitations',
            'club_marks', 'cubilete_schema_history', 'cubilete_upgrade')
    loop
        execute format('revoke all on %s from %I', given.name, given.rolname);
    end loop;
end $$
