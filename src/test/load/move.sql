-- The least that a stored move takes. No two clients share a game.
\set id 32 * random(0, 300) + :client_id + 1
begin;
select version, state from baseline_games where id = :id \gset
update baseline_games set version = version + 1, state = :state where id = :id;
insert into baseline_events values (:id, :version + 1, repeat('x', 220));
commit;
