-- Each function works by key, one statement at a time, which is what Citus can send to a single shard.

-- A repeated creation knows no game id yet. On shards this takes the place of replies_creating.
create table creation_keys (
    key_hash   text primary key,
    game_id    uuid        not null,
    created_at timestamptz not null
);

create index creation_keys_by_age on creation_keys (created_at);

-- One change to one game. False, with nothing written, unless the game is still as it was read and the key is new.
-- Its caller gives up sooner than lock_timeout, which only ends a wait that nobody is there for.
create function save_game(
    game uuid, new_version integer, new_format integer, new_state text, is_listed boolean, is_listed_later boolean,
    moment timestamptz, new_deadline timestamptz, closing timestamptz, its_topic uuid,
    old_version integer, old_moment timestamptz, old_state text,         -- old_state is null for a new game,
    its_kind text, its_seed bytea, its_rules text, creation timestamptz, -- which alone has these
    lines bytea, -- an event on each; after a tab, its checkpoint
    report text, rewritten integer[], rewritten_as text[],
    answer_key text, answer_request text, sealed_answer bytea, creating boolean,
    grouped boolean)
returns boolean language plpgsql set lock_timeout = '5s' as $$
declare
    next_seq integer := old_version + 1;
    line text;
begin
    -- A game, an id or a key that somebody else holds counts as a lost race.
    if grouped and old_state is not null then
        -- Even a short wait would hold up every other save of the statement.
        perform from games where id = game for no key update skip locked;
        if not found then
            return false;
        end if;
    else
        set local lock_timeout = '20ms';
    end if;

    if answer_key is not null then
        insert into replies (game_id, key_hash, request_hash, answer, creates, created_at)
        values (game, answer_key, answer_request, sealed_answer, creating, moment) on conflict do nothing;
        if not found then
            return false;
        end if;
    end if;

    if old_state is null then
        insert into games (id, kind, format, version, seed, rules, state, listed, listed_later,
                           created_at, changed_at, deadline, closes_at, topic)
        values (game, its_kind, new_format, new_version, its_seed, its_rules, new_state, is_listed, is_listed_later,
                creation, moment, new_deadline, closing, its_topic);
    else
        update games set version = new_version, format = new_format, state = new_state, listed = is_listed,
            listed_later = is_listed_later, changed_at = moment, deadline = new_deadline, closes_at = closing
        where id = game and version = old_version and changed_at = old_moment and state = old_state;
        if not found then
            delete from replies where game_id = game and key_hash = answer_key;
            return false;
        end if;
    end if;

    foreach line in array string_to_array(convert_from(lines, 'UTF8'), chr(10)) loop
        insert into events (game_id, seq, request, body, checkpoint)
        values (game, next_seq, old_version + 1, split_part(line, chr(9), 1), nullif(split_part(line, chr(9), 2), ''));
        next_seq := next_seq + 1;
    end loop;

    if cardinality(rewritten) > 0 then
        -- A checkpoint holds names too. Without it a past state only takes longer.
        update events set body = new.body, checkpoint = null
        from unnest(rewritten, rewritten_as) as new(seq, body) where game_id = game and events.seq = new.seq;
    end if;
    if report is not null then
        insert into game_outbox (game_id, seq, topic, body) values (game, new_version, its_topic, report);
    end if;
    return true;
end $$;

-- False if the game has moved on, or is being saved.
create function delete_game(game uuid, old_version integer, old_moment timestamptz, report text)
returns boolean language plpgsql set lock_timeout = '20ms' as $$
declare
    its_topic uuid;
begin
    -- The game's row goes first: its lock keeps a racing move from leaving events behind.
    select topic into its_topic from games where id = game and version = old_version and changed_at = old_moment
    for update skip locked;
    if not found then
        return false;
    end if;
    delete from games where id = game;
    delete from events where game_id = game;
    delete from replies where game_id = game;
    if its_topic is not null then
        insert into game_outbox (game_id, seq, topic, body) values (game, old_version + 1, its_topic, report);
    end if;
    return true;
end $$;

-- False if the key has an answer already. A claim whose game was deleted, or whose save lost a race, is taken over.
create function claim_key(claimed text, game uuid, moment timestamptz)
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
    insert into replies values (earlier, claimed, '', '', false, moment) on conflict do nothing;
    if not found then
        return false;
    end if;
    delete from replies where game_id = earlier and key_hash = claimed;
    update creation_keys set game_id = game, created_at = moment where key_hash = claimed;
    return true;
end $$;

-- Locks the first notice of some games that no other replica has, and gives all of those games' notices.
create function take_notices(wanted integer, most integer)
returns table (game_id uuid, seq integer, topic uuid, body text) language plpgsql as $$
#variable_conflict use_column
declare
    head record;
    given integer;
begin
    for head in
        select game_id, seq from game_outbox notice
        where due_at <= now() and seq = (select min(seq) from game_outbox where game_id = notice.game_id)
        order by due_at limit 8 * wanted
    loop
        perform from game_outbox where game_id = head.game_id and seq = head.seq and due_at <= now()
        for update skip locked;
        continue when not found;
        return query select game_id, seq, topic, body from game_outbox where game_id = head.game_id order by seq limit most;
        get diagnostics given = row_count;
        most := most - given;
        wanted := wanted - 1;
        exit when wanted = 0 or most = 0;
    end loop;
end $$;

create function holder_of(club uuid, token bytea)
returns table (club_id uuid, id uuid, arrival integer, name text, organiser boolean) language plpgsql stable rows 1 as $$
#variable_conflict use_column
begin
    return query select club_id, id, arrival, name, organiser from club_members
    where club_id = club
      and id = (select member_id from club_secrets where club_id = club and hash = token and expires_at is null)
      and (select not deleted from clubs where id = club);
end $$;
