-- Fills a new club up to :members members, with five finished games of Generala for each over the last year, and one
-- game in play for every twenty. "Member 2" is in a hundredth of them all.
-- Only the club's own tables are filled, since its lists and standings read no others.
set work_mem = '256MB';
select setseed(0) \gset

create temporary table people as
select 1 as number, id from club_members where club_id = :'club'
union all select number, gen_random_uuid() from generate_series(2, :members) number;
analyze people;

insert into club_members
select :'club', id, number, 'Member ' || number,
       ('x' || left(encode(sha256(('member' || number)::bytea), 'hex'), 16))::bit(64)::bigint, false
from people where number > 1;

insert into club_events
select :'club', number, json_build_object('type', 'memberJoined', 'at', '2020-01-01T00:00:00Z', 'member', id)
from people where number > 1;

update clubs set member_count = :members, last_seq = :members where id = :'club';

create temporary table played as
with drawn as (
    select n, n <= 5 * :members as over, case when n % 100 = 0 then 2 else 1 + floor(random() * :members)::integer end as number,
           floor(random() * (:members - 1))::integer as apart,
           date_trunc('second', now() - interval '365 days' * (1 - n / (5.05 * :members)) - interval '1 hour') as created_at,
           array[100 + floor(random() * 150), 100 + floor(random() * 150)]::integer[] as totals
    from generate_series(1, 5 * :members + :members / 20) n)
select gen_random_uuid() as id, array[one.id, other.id] as members, totals, created_at,
       case when over then 'finished' else 'playing' end as status,
       case when over then created_at + interval '20 minutes' end as finished_at,
       case when not over then one.id end as to_play
from drawn join people one using (number) join people other on other.number = 1 + (drawn.number + apart) % :members
order by n;

insert into club_games
select :'club', id, 'generala', status,
       json_strip_nulls(json_build_object(
           'kind', 'generala', 'status', status, 'rated', true,
           'createdAt', to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'),
           'players', (select json_agg(json_build_object(
                                  'member', members[seat],
                                  'won', case when to_play is null and totals[seat] >= totals[3 - seat] then true end,
                                  'total', case when to_play is null then totals[seat] end))
                       from (values (1), (2)) seats(seat)),
           'invited', '[]'::json, 'everyone', members, 'toPlay', to_play)),
       to_play, created_at, coalesce(finished_at, created_at), finished_at
from played;

insert into club_seats select :'club', id, unnest(members), 'generala', status, created_at from played;

insert into club_results
select :'club', id, members[seat], 'generala', finished_at, (totals[seat] >= totals[3 - seat])::integer, totals[seat],
       11, 11, cost * 1e6, cost * cost / 4 * 1e6
from (select *, random() * 40 as cost from played, (values (1), (2)) seats(seat) where status = 'finished') results;
