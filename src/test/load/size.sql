-- How much each table has grown for each of :games games, with its TOAST and its indexes.
select format('%s KB (%s)', round(sum(kb), 1), string_agg(relid::regclass || ' ' || round(kb, 1), ', ' order by kb desc))
from (select relid, (pg_total_relation_size(relid) - bytes) / 1024.0 / :games as kb from empty_sizes) grown
where kb > 0;
