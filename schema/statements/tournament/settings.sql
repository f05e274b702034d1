SELECT name FROM setting WHERE name <> 'facts';
