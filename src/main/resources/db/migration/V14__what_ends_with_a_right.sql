set local lock_timeout = '2s';
set local citus.multi_shard_modify_mode = 'sequential';
lock table club_members, club_secrets, club_webhooks;

-- The hash of the token that added it. That of a stored one is not known, so no revocation spares it.
alter table club_webhooks add column creator_hash bytea not null default '';

-- The codes that an organiser asked for others now end with the role. These were only refused.
delete from club_secrets code
where issuer_id <> member_id
    and not exists (select from club_members where club_id = code.club_id and id = code.issuer_id and organiser);
