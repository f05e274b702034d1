SELECT name0, name1, map FROM report CROSS JOIN pair p ON p.id = pair WHERE map IS NOT NULL;
