-- Every game gets the one stored format. Each read and save of an earlier release names the column "format", so one
-- that was left running fails from here on, and acknowledges nothing.
set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';
lock table replies, games, events, creation_keys, club_games;

-- The JSON is changed as text, which keeps the order of its fields. A quote in a name is escaped, so no name can pass for
-- one of the fields that are looked for.

-- Release 1.0.0 did not keep the order in which players resigned.
update games set state = left(state, -1) || ',"resignations":[' || (
    select string_agg(player, ',' order by seq) from (
        select (body::json -> 'player')::text as player, max(seq) as seq from events
        where game_id = games.id and body like '%,"type":"resigned",%' group by 1) resigned) || ']}'
where state like '%"resigned":true%"resigned":true%' and state not like '%"resignations":[%';

drop index games_listed_in_any_format;
update games set listed = true where listed_later;

-- Rules are stored in full. A change of type writes the table anew, where an update would leave it twice the size.
alter table games
    drop column format,
    drop column listed_later,
    alter column rules type text using left(rules, -1)
        || case when kind = 'generala' and rules not like '%"throws":%' then ',"throws":3' else '' end
        || case when kind = 'generala' and rules not like '%"fiveAlikeIsFull":%' then ',"fiveAlikeIsFull":false' else '' end
        || case when kind = 'oca' and rules not like '%"lastSquare":%' then ',"lastSquare":63' else '' end
        || case when kind = 'oca' and rules not like '%"exactFinish":%' then ',"exactFinish":true' else '' end
        || '}';

-- Release 1.0.0 claimed no keys. Distributing the tables has done this already.
do $$
begin
    if to_regclass(format('%I.replies_creating', current_schema())) is not null then
        insert into creation_keys select key_hash, game_id, created_at from replies where creates
        on conflict (key_hash) do update set game_id = excluded.game_id, created_at = excluded.created_at;
    end if;
end $$;

alter table replies drop column creates;
drop index club_games_by_age;
drop function save_game;

-- One change to one game. False, with nothing written, unless the game is still as it was read and the key is new.
-- Its caller gives up sooner than lock_timeout, which only ends a wait that nobody is there for.
create function save_game(
    game uuid, new_version integer, new_state text, is_listed boolean,
    moment timestamptz, new_deadline timestamptz, closing timestamptz, its_topic uuid,
    old_version integer, old_moment timestamptz, old_state text,         -- old_state is null for a new game,
    its_kind text, its_seed bytea, its_rules text, creation timestamptz, -- which alone has these
    lines bytea, -- an event on each; after a tab, its checkpoint
    report text, rewritten integer[], rewritten_as text[],
    answer_key text, answer_request text, sealed_answer bytea, grouped boolean)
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
        insert into replies (game_id, key_hash, request_hash, answer, created_at)
        values (game, answer_key, answer_request, sealed_answer, moment) on conflict do nothing;
        if not found then
            return false;
        end if;
    end if;

    if old_state is null then
        insert into games (id, kind, version, seed, rules, state, listed, created_at, changed_at, deadline, closes_at, topic)
        values (game, its_kind, new_version, its_seed, its_rules, new_state, is_listed,
                creation, moment, new_deadline, closing, its_topic);
    else
        update games set version = new_version, state = new_state, listed = is_listed,
            changed_at = moment, deadline = new_deadline, closes_at = closing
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
    delete from replies where game_id = earlier and key_hash = claimed;
    update creation_keys set game_id = game, created_at = moment where key_hash = claimed;
    return true;
end $$;
