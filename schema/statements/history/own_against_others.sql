-- Against others, a bare result teaches nothing about an option.
@own_games AND s.opponent <> :opponent AND @has_detail;
