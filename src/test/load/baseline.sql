-- What pgbench moves in: rows of about the size of a two-player game's state and of an event.
set client_min_messages = warning;
drop table if exists baseline_games, baseline_events;
create table baseline_games (id integer primary key, version integer not null, state text not null) with (fillfactor = 50);
create table baseline_events (game_id integer, seq integer, body text not null, primary key (game_id, seq));
insert into baseline_games select id, 0, repeat('x', 600) from generate_series(1, 10000) id;
