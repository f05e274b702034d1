-- One statement, as another process may be making the database.
SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master),
       EXISTS (SELECT 1 FROM sqlite_master WHERE type = 'view')
FROM pragma_application_id, pragma_user_version;
