-- A game is not part of its own history.
r.part_of IS NULL AND r.ending <> @BWKB_NEVER_STARTED
AND (r.key <> :key OR r.format <> 'bwkb')
