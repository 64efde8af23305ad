set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';

-- Games that share a page are often saved in one statement. Each needs room there for its next row, or its indexes are written too.
alter table games set (fillfactor = 50);

-- Whether holder_of would still give this holder: their id, whether they organise, and their name, a space apart.
create function still_holds(club uuid, token bytea, holder text) returns boolean language plpgsql stable strict as $$
begin
    return exists (
        select from club_members
        where club_id = club and concat_ws(' ', id, organiser::text, name) = holder
          and id = (select member_id from club_secrets where club_id = club and hash = token and expires_at is null)
          and (select not deleted from clubs where id = club));
end $$;
