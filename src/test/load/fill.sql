-- Copies of one played game under new random ids, each with the first ten of its events.
create temporary table model as select * from games where kind = 'generala' order by version desc limit 1;
create temporary table copies as select gen_random_uuid() as id from generate_series(1, :games) order by 1;
create temporary table opening as select events.* from events join model on game_id = model.id where seq <= 10;

insert into games
select copies.id, kind, version, seed, rules, state, listed, created_at, changed_at, deadline, closes_at
from copies, model;

insert into events select id, seq, request, body from copies, opening order by id, seq;
