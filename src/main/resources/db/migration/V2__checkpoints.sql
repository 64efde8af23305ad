-- Games are being played meanwhile. So a migration locks one table that they use, or it could deadlock with a save,
-- and gives up its wait before the requests behind it fail. LaterMigrations then tries again.
set local lock_timeout = '2s';

-- On every thousandth event, the state that it left, so that a past state needs only the events since.
alter table events add column checkpoint text;
