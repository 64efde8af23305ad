-- Run before the migrations, in their transaction. Releases 1.0.0 and 1.1.0 recorded the first migration in
-- flyway_schema_history, unless that was another application's, and 1.1.0 the others in cubilete_later_migrations.
-- This moves both to cubilete_schema_history, once.
do $$
declare
    ours text[] := array(select tablename from pg_tables where schemaname = current_schema());
begin
    if 'flyway_schema_history' = any(ours) and 'games' = any(ours) and 'cubilete_schema_history' <> all(ours) then
        if exists (select from flyway_schema_history where script like '%V1\_\_games.sql') then
            create table cubilete_schema_history (like flyway_schema_history including all);
            with first as (delete from flyway_schema_history where script like '%V1\_\_games.sql' returning *)
            insert into cubilete_schema_history select * from first;
            if not exists (select from flyway_schema_history where (type, version) is distinct from ('BASELINE', '0')) then
                drop table flyway_schema_history;
            end if;
        end if;
    end if;

    if 'cubilete_later_migrations' = any(ours) then
        insert into cubilete_schema_history
        select installed_rank + (select max(installed_rank) from cubilete_schema_history), version, description, type,
               script, checksum, installed_by, installed_on, execution_time, success
        from cubilete_later_migrations where type = 'SQL';
        drop table cubilete_later_migrations;
    end if;
end $$
