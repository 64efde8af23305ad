-- Samples the age of the oldest change that its club has yet to log: for that many seconds, and on until none waits.
create procedure watch_lag(seconds integer, inout worst numeric default 0) language plpgsql as $$
declare
    ends constant timestamptz := clock_timestamp() + seconds * interval '1 second';
    oldest timestamptz;
begin
    -- The table is mostly dead rows, and reading them all would slow what is measured.
    set enable_seqscan = off;
    set enable_bitmapscan = off;
    set jit = off;
    loop
        -- A notice that is put off has a later due_at, so the time comes from the body, which begins with it.
        select min(split_part(body, '"', 4)::timestamptz) into oldest
        from ((select body from game_outbox order by due_at limit 1)
              union all select body from game_outbox where due_at > now()) waiting;
        worst := greatest(worst, round(extract(epoch from clock_timestamp() - oldest), 2));
        exit when oldest is null and clock_timestamp() > ends;
        assert worst < 120, 'The outbox does not drain.';
        commit;
        perform pg_sleep(0.05);
    end loop;
end $$;
