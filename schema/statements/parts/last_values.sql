-- The numbers of the events that last set each of the bot's values. They outlive all other events.
SELECT max(number) FROM event INDEXED BY event_value
WHERE viewpoint = :viewpoint AND what = @BWKB_EVENT_VALUE
GROUP BY name COLLATE NOCASE
