-- move.sql in one round trip, through the function of distribute.sql.
\set id 32 * random(0, 300) + :client_id + 1
select baseline_move(:id);
