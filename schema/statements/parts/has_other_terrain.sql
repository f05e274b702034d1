-- The viewpoint v would now borrow another terrain than its derived rows were made with, or none.
v.id IN (SELECT viewpoint FROM viewpoint_map m
         WHERE terrain IS NULL AND borrowed IS NOT
             (SELECT min(terrain) FROM viewpoint_map WHERE resources = m.resources))
