set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';
lock table replies, games, game_outbox, creation_keys, clubs, club_members, club_events, club_games, club_replies,
    club_tournaments, club_entrants, club_webhooks;

-- Background work takes turns by lane: ten bits of a hash of the client who made the game or the club.
alter table games
    add column lane            integer not null default 0,
    add column awaits_computer boolean not null default false; -- the deadline is then when the computer plays on
alter table game_outbox add column lane integer not null default 0;

drop index games_due;
create index games_due on games (awaits_computer, deadline) where deadline is not null;

alter table clubs
    add column lane       integer not null default 0,
    add column trimmed_to timestamptz, -- retention need not look at its log again until this is old enough
    alter column last_seq type bigint;
alter table club_events alter column seq type bigint;
alter table club_members alter column arrival type bigint;
alter table club_webhooks alter column delivered_seq type bigint, alter column logged_seq type bigint;

-- One table keeps the answers of games and of clubs.
alter table replies rename column game_id to subject_id;
insert into replies (subject_id, key_hash, request_hash, answer, created_at)
select club_id, key_hash, request_hash, answer, created_at from club_replies;
drop table club_replies;

do $$
declare
    kept record;
    pending record;
    counted integer;
begin
    -- A seek's answer was kept with its game, and is now looked for in its club.
    for kept in
        select games.topic, replies.* from games join replies on subject_id = games.id
        where games.topic is not null and games.state like '%"waits":"untilFull"%'
    loop
        if exists (select from creation_keys where key_hash = kept.key_hash) then
            insert into replies values (kept.topic, kept.key_hash, kept.request_hash, kept.answer, kept.created_at)
            on conflict do nothing;
        end if;
    end loop;

    -- A report now leaves the outbox in the transaction that counts it. Those that were counted and are still there go.
    for pending in select distinct game_id, topic from game_outbox loop
        select handled into counted from club_games where club_id = pending.topic and game_id = pending.game_id;
        delete from game_outbox where game_id = pending.game_id and seq <= counted;
    end loop;
end $$;

delete from club_games where status is null;
alter table club_games drop column handled;

-- What SQL cannot do. The first replica to start does it, and deletes these rows.
create table cubilete_upgrade (
    task    text not null, -- "judge" a game's pending reports, or "open" a tournament's round that was drawn
    club_id uuid not null,
    id      uuid not null,
    primary key (task, id)
);

insert into cubilete_upgrade select distinct 'judge', topic, game_id from game_outbox where body like '%"status":"finished"%';
insert into cubilete_upgrade select 'open', club_id, id from club_tournaments where phase = 'drawn';
update club_tournaments set phase = 'playing' where phase = 'drawn';

-- A tournament that is due finds by itself whom it has yet to resign.
alter table club_entrants drop column leaves;

drop function save_game;
drop function take_notices;
drop function holder_of;

-- What each change writes in a game's row.
create type game_head as (
    version integer, state text, listed boolean, awaits_computer boolean,
    changed_at timestamptz, deadline timestamptz, closes_at timestamptz);
-- The row that a change follows. A new game has version 0, and no state.
create type game_basis as (version integer, changed_at timestamptz, state text);
-- What only a new game brings.
create type game_origin as (kind text, seed bytea, rules text, created_at timestamptz, topic uuid, lane integer);
-- With no key, nothing is kept.
create type game_answer as (key_hash text, request_hash text, sealed bytea);

-- One change to one game. False, with nothing written, unless the game is still as it was read and the key is new.
-- Its caller gives up sooner than lock_timeout, which only ends a wait that nobody is there for.
create function save_game(
    game uuid, head game_head, basis game_basis, origin game_origin,
    lines bytea, -- an event on each; after a tab, its checkpoint
    report text, kept game_answer, grouped boolean)
returns boolean language plpgsql set lock_timeout = '5s' as $$
declare
    next_seq integer := basis.version + 1;
    its_topic uuid := origin.topic;
    its_lane integer := origin.lane;
    line text;
begin
    -- A game, an id or a key that somebody else holds counts as a lost race.
    if grouped and basis.state is not null then
        -- Even a short wait would hold up every other save of the statement.
        perform from games where id = game for no key update skip locked;
        if not found then
            return false;
        end if;
    else
        set local lock_timeout = '20ms';
    end if;

    if kept.key_hash is not null then
        insert into replies (subject_id, key_hash, request_hash, answer, created_at)
        values (game, kept.key_hash, kept.request_hash, kept.sealed, head.changed_at) on conflict do nothing;
        if not found then
            return false;
        end if;
    end if;

    if basis.state is null then
        insert into games (id, kind, seed, rules, created_at, topic, lane,
                           version, state, listed, awaits_computer, changed_at, deadline, closes_at)
        values (game, origin.kind, origin.seed, origin.rules, origin.created_at, origin.topic, origin.lane,
                head.version, head.state, head.listed, head.awaits_computer, head.changed_at, head.deadline, head.closes_at);
    else
        update games set version = head.version, state = head.state, listed = head.listed,
            awaits_computer = head.awaits_computer, changed_at = head.changed_at, deadline = head.deadline,
            closes_at = head.closes_at
        where id = game and version = basis.version and changed_at = basis.changed_at and state = basis.state
        returning topic, lane into its_topic, its_lane;
        if not found then
            delete from replies where subject_id = game and key_hash = kept.key_hash;
            return false;
        end if;
    end if;

    foreach line in array string_to_array(convert_from(lines, 'UTF8'), chr(10)) loop
        insert into events (game_id, seq, request, body, checkpoint)
        values (game, next_seq, basis.version + 1, split_part(line, chr(9), 1), nullif(split_part(line, chr(9), 2), ''));
        next_seq := next_seq + 1;
    end loop;

    if report is not null then
        insert into game_outbox (game_id, seq, topic, lane, body) values (game, head.version, its_topic, its_lane, report);
    end if;
    return true;
end $$;

-- False if the game has moved on, or is being saved.
drop function delete_game;
create function delete_game(game uuid, old_version integer, old_moment timestamptz, report text)
returns boolean language plpgsql set lock_timeout = '20ms' as $$
declare
    its_topic uuid;
    its_lane integer;
begin
    -- The game's row goes first: its lock keeps a racing move from leaving events behind.
    select topic, lane into its_topic, its_lane from games
    where id = game and version = old_version and changed_at = old_moment for update skip locked;
    if not found then
        return false;
    end if;
    delete from games where id = game;
    delete from events where game_id = game;
    delete from replies where subject_id = game;
    if its_topic is not null then
        insert into game_outbox (game_id, seq, topic, lane, body) values (game, old_version + 1, its_topic, its_lane, report);
    end if;
    return true;
end $$;

-- False if the key has an answer already. A claim whose game was deleted, or whose save lost a race, is taken over.
create or replace function claim_key(claimed text, game uuid, moment timestamptz)
returns boolean language plpgsql set lock_timeout = '20ms' as $$
declare
    earlier uuid;
begin
    insert into creation_keys values (claimed, game, moment) on conflict do nothing;
    if found then
        return true;
    end if;
    select game_id into earlier from creation_keys where key_hash = claimed for update;
    if not found then
        return false;
    end if;
    -- A read would miss an answer whose shard commits a moment after the claim's. An insert waits for it.
    insert into replies values (earlier, claimed, '', '', moment) on conflict do nothing;
    if not found then
        return false;
    end if;
    delete from replies where subject_id = earlier and key_hash = claimed;
    update creation_keys set game_id = game, created_at = moment where key_hash = claimed;
    return true;
end $$;

-- Deletes and gives these games' oldest reports, at most so many. The table is mostly dead rows, which statistics do not show.
create function take_reports(wanted uuid[], most integer)
returns table (game_id uuid, seq integer, body text) language plpgsql set enable_seqscan = off as $$
#variable_conflict use_column
declare
    game uuid;
    given integer;
begin
    foreach game in array wanted loop
        return query delete from game_outbox
        where game_id = game and seq = any(array(select seq from game_outbox where game_id = game order by seq limit most))
        returning game_id, seq, body;
        get diagnostics given = row_count;
        most := most - given;
        exit when most = 0;
    end loop;
end $$;

create function holder_of(club uuid, token bytea)
returns table (id uuid, name text, organiser boolean) language plpgsql stable rows 1 as $$
#variable_conflict use_column
begin
    return query select id, name, organiser from club_members
    where club_id = club
      and id = (select member_id from club_secrets where club_id = club and hash = token and expires_at is null)
      and (select not deleted from clubs where id = club);
end $$;
