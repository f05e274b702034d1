-- A migration is never edited after a release: a change is a new file with the next number.
-- Comments stand inside the statements, so that `.schema` shows them.

CREATE TABLE term (
    -- The words for the header's constants.
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

INSERT INTO term VALUES
    ('origin', 1, 'bot'), ('origin', 2, 'checkpoint'), ('origin', 3, 'tournament'),
    ('origin', 4, 'learning file'), ('origin', 5, 'replay'), ('origin', 6, 'data set'),
    ('ending', 0, 'normal'), ('ending', 1, 'crash'), ('ending', 2, 'slow frames'),
    ('ending', 3, 'time limit'), ('ending', 4, 'never started'),
    ('kind', 1, 'unit'), ('kind', 2, 'tech'), ('kind', 4, 'upgrade'), ('kind', 8, 'bullet'),
    ('kind', 16, 'weapon'),
    ('state', 1, 'yes'), ('state', 2, 'no'), ('state', 3, 'unknown'),
    ('presence', 1, 'visible'), ('presence', 2, 'hidden'), ('presence', 3, 'moved'),
    ('presence', 4, 'destroyed'), ('presence', 5, 'taken'), ('presence', 6, 'vanished'),
    ('event', 1, 'see'), ('event', 2, 'hide'), ('event', 3, 'destroy'), ('event', 4, 'capture'),
    ('event', 5, 'tech'), ('event', 6, 'bullet'), ('event', 7, 'upgrade'), ('event', 8, 'order'),
    ('event', 9, 'base'), ('event', 10, 'scout'), ('event', 11, 'vacate'), ('event', 12, 'own'),
    ('event', 13, 'value'), ('event', 14, 'choice'), ('event', 15, 'use'),
    ('event', 16, 'effect'), ('event', 17, 'label'),
    ('status', 1, 'inferred'), ('status', 2, 'ordered'), ('status', 3, 'seen'),
    ('owner', 0, 'player'), ('owner', 1, 'opponent'), ('owner', 2, 'nobody'),
    ('link', 1, 'the race starts with it'), ('link', 2, 'it was seen'),
    ('link', 3, 'it was ordered'), ('link', 4, 'it changed owner'), ('link', 5, 'it makes %s'),
    ('link', 6, 'it morphs into %s'), ('link', 7, '%s requires it'), ('link', 8, '%s costs gas'),
    ('link', 9, '%s needs power'), ('link', 10, 'a higher level of %s is known'),
    ('link', 11, 'it alone can use %s'), ('link', 12, '%s shows it'),
    ('link', 13, '%s was seen in a state that takes it'),
    ('link', 14, 'a hallucination of %s was seen'), ('link', 15, '%s was captured'),
    ('doubt', 1, 'several games fit'), ('doubt', 2, 'too little agrees'),
    ('doubt', 3, 'the maps differ'), ('doubt', 4, 'the lengths differ'),
    ('doubt', 5, 'the times differ'), ('doubt', 6, 'no time or length to compare');

CREATE TABLE setting (
    -- 'facts' is the hash of the facts that race, item and need mirror.
    name TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;

CREATE TABLE race (
    -- BWAPI's races.
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

CREATE TABLE item (
    -- A unit type, a tech, one level of an upgrade, a bullet type or a weapon.
    id INTEGER PRIMARY KEY, -- kind * 65536 + type * 16 + level
    kind INTEGER NOT NULL,
    type INTEGER NOT NULL,  -- BWAPI's id
    level INTEGER NOT NULL,
    name TEXT NOT NULL,
    race INTEGER,
    minerals INTEGER, gas INTEGER, frames INTEGER,
    is_building INTEGER,    -- of a unit type, as are the next seven
    supply INTEGER,         -- doubled
    hp INTEGER, shields INTEGER, armor INTEGER, sight INTEGER,
    ground_weapon INTEGER, air_weapon INTEGER,
    damage INTEGER,         -- of a weapon, as are the next two
    cooldown INTEGER, max_range INTEGER
);

CREATE TABLE need (
    -- What an item is made by or requires.
    item INTEGER NOT NULL REFERENCES item DEFERRABLE INITIALLY DEFERRED,
    needs INTEGER NOT NULL,
    is_maker INTEGER NOT NULL,
    PRIMARY KEY (item, needs)
) WITHOUT ROWID;

CREATE TABLE import (
    -- One run of an import or a merge that stored something. `bwkb undo` takes it back.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL, -- Unix seconds
    note TEXT
);

CREATE TABLE source (
    -- One file of an import. Number 1 stands for the games that were played into this database.
    id INTEGER PRIMARY KEY,
    import INTEGER REFERENCES import ON DELETE CASCADE,
    path TEXT NOT NULL,
    format TEXT NOT NULL
);
CREATE INDEX source_import ON source (import);
INSERT INTO source VALUES (1, NULL, 'live', 'bwkb');

CREATE TABLE declaration (
    -- Somebody said that a player (kind 1) or a map (kind 2) has another name.
    kind INTEGER NOT NULL,
    name TEXT NOT NULL,
    same_as TEXT NOT NULL,
    source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    PRIMARY KEY (kind, name, same_as, source)
) WITHOUT ROWID;

CREATE TABLE alias (
    -- What follows from the declarations: each name that gives way to a main name.
    kind INTEGER NOT NULL,
    name TEXT NOT NULL,
    same_as TEXT NOT NULL, -- never an alias itself
    PRIMARY KEY (kind, name)
) WITHOUT ROWID;

CREATE TABLE pair (
    -- Two players as a report spells them, in byte order. A nameless one is ''.
    id INTEGER PRIMARY KEY,
    name0 TEXT NOT NULL,
    name1 TEXT NOT NULL,
    UNIQUE (name0, name1)
);

CREATE TABLE seat (
    -- A pair from each of its two sides, with aliases resolved.
    pair INTEGER NOT NULL REFERENCES pair ON DELETE CASCADE,
    side INTEGER NOT NULL,
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    PRIMARY KEY (pair, side)
) WITHOUT ROWID;
CREATE INDEX seat_player ON seat (player, opponent);
CREATE INDEX seat_opponent ON seat (opponent, player);

CREATE TABLE report (
    -- One source's account of one game. Only part_of and sequence change. Where several reports
    -- are of one game, a further row with revision -1 combines them and they are part_of it. So the
    -- games are the rows whose part_of is NULL. Sides 0 and 1 are the pair's.
    id INTEGER PRIMARY KEY,
    pair INTEGER NOT NULL REFERENCES pair,
    hash BLOB NOT NULL,        -- XXH3-128 of the format, key and players; see docs/storage.md
    revision INTEGER NOT NULL, -- counts reports with one hash that differ in content
    digest INTEGER NOT NULL,   -- a hash of that content
    source INTEGER,            -- no foreign key, as its index would double an import's work
    event_sides INTEGER NOT NULL, -- a bit for each side that has a viewpoint
    first_side INTEGER NOT NULL,  -- the side that the report names first; a bot names itself
    origin INTEGER NOT NULL,
    format TEXT NOT NULL,
    key TEXT NOT NULL,
    time INTEGER,              -- the start, in Unix seconds
    time_error INTEGER NOT NULL,
    frames INTEGER,
    frames_error INTEGER NOT NULL,
    sequence INTEGER,          -- orders games with no time or the same time
    winner INTEGER,            -- a side, 2 for a draw, or NULL
    ending INTEGER NOT NULL,
    culprit INTEGER,           -- the side that crashed or was too slow
    flags INTEGER NOT NULL,
    map TEXT, width INTEGER, height INTEGER,
    race0 INTEGER NOT NULL, race1 INTEGER NOT NULL,
    score0 INTEGER, score1 INTEGER,
    opening0 TEXT, opening1 TEXT,
    version0 TEXT, version1 TEXT,
    part_of INTEGER REFERENCES report ON DELETE SET NULL,
    UNIQUE (pair, hash, revision)
);
CREATE INDEX report_part ON report (part_of) WHERE part_of IS NOT NULL;
CREATE INDEX report_telling ON report (pair, time)
    WHERE event_sides > 0 OR opening0 IS NOT NULL OR opening1 IS NOT NULL;
CREATE INDEX report_game ON report (lower(hex(substr(hash, 1, 8)))) WHERE event_sides > 0;

CREATE TABLE copy (
    -- A further source that holds the same report.
    report INTEGER NOT NULL REFERENCES report ON DELETE CASCADE,
    source INTEGER NOT NULL,
    PRIMARY KEY (report, source)
) WITHOUT ROWID;

CREATE TABLE doubt (
    -- A report that may be of the same game as another one, and was left apart.
    report INTEGER PRIMARY KEY REFERENCES report ON DELETE CASCADE,
    other INTEGER REFERENCES report ON DELETE CASCADE,
    reason INTEGER NOT NULL
);
CREATE INDEX doubt_other ON doubt (other);

CREATE TABLE tally (
    -- Totals from a learning file that lists no games. Every snapshot is kept.
    pair INTEGER NOT NULL REFERENCES pair,
    side INTEGER NOT NULL,
    key TEXT NOT NULL,
    opening TEXT NOT NULL, -- or ''
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    PRIMARY KEY (pair, side, key, opening, games, wins, source)
) WITHOUT ROWID;
CREATE INDEX tally_source ON tally (source);

CREATE TABLE total (
    -- Sums that every write keeps up to date, so that standings need not read every game.
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    opening TEXT NOT NULL, -- '' for all games
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    tallied INTEGER NOT NULL, -- 1 if tallies hold more games than the reports, and stand for them
    PRIMARY KEY (player, opponent, opening)
) WITHOUT ROWID;
CREATE INDEX total_opponent ON total (opponent);

CREATE TABLE viewpoint (
    -- One side of a report that has events: what that player saw, or all its enemy's orders.
    id INTEGER PRIMARY KEY,
    report INTEGER NOT NULL REFERENCES report ON DELETE CASCADE,
    side INTEGER NOT NULL,
    tag TEXT NOT NULL,          -- its name in the views, which is the same in every database
    game INTEGER,               -- the game's row; NULL if a better report has this viewpoint
    game_side INTEGER NOT NULL,
    orders INTEGER NOT NULL,
    self_race INTEGER NOT NULL,
    recency INTEGER NOT NULL,   -- the time, with bits of the hash to break ties
    enemy_race INTEGER,         -- as played
    watched INTEGER,            -- the last frame at which an enemy unit was seen
    stamp INTEGER,              -- a hash of the facts and rules that made the derived rows
    thinned INTEGER NOT NULL DEFAULT 0, -- 1 if its events are gone, so it cannot be derived again;
                                        -- 2 and 3 if less is left; see docs/tournaments.md
    minerals_mined INTEGER, gas_mined INTEGER, -- derived: the enemy's economy at the end
    minerals_spent INTEGER, gas_spent INTEGER,
    UNIQUE (report, side)
);
CREATE INDEX viewpoint_tag ON viewpoint (tag);
CREATE INDEX viewpoint_game ON viewpoint (game, game_side, orders);
CREATE INDEX viewpoint_matchup ON viewpoint (enemy_race, recency, self_race);

CREATE TRIGGER report_dissolve BEFORE DELETE ON report WHEN old.revision < 0
BEGIN
    -- Without their combined row, its reports are games again.
    UPDATE viewpoint SET game = report, game_side = side
    WHERE report IN (SELECT id FROM report WHERE part_of = old.id);
END;

CREATE TABLE event (
    -- What was observed, with the fields of bwkb_event.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    number INTEGER NOT NULL, -- its place among the viewpoint's events and decisions
    what INTEGER NOT NULL,
    frame INTEGER NOT NULL,
    id INTEGER, kind INTEGER, type INTEGER, x INTEGER, y INTEGER,
    hp INTEGER, shields INTEGER, energy INTEGER, cooldown INTEGER,
    amount INTEGER, extra INTEGER, flags INTEGER NOT NULL,
    name TEXT, value REAL,
    PRIMARY KEY (viewpoint, number)
) WITHOUT ROWID;

CREATE TABLE decision (
    -- The events that thinning keeps: choices, uses and effects of tactics, and labels.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    number INTEGER NOT NULL,
    what INTEGER NOT NULL,
    frame INTEGER NOT NULL,
    name TEXT NOT NULL,
    value REAL,      -- a choice's chance, or an effect's gain
    used_at INTEGER,
    option TEXT,
    options TEXT,    -- those offered, one a line
    PRIMARY KEY (viewpoint, number)
) WITHOUT ROWID;

CREATE TABLE unit (
    -- Derived: each enemy unit and resource as it was last seen.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    id INTEGER NOT NULL,
    item INTEGER NOT NULL,
    presence INTEGER NOT NULL,
    first_seen INTEGER, last_seen INTEGER,
    x INTEGER, y INTEGER, hp INTEGER, shields INTEGER, energy INTEGER, resources INTEGER,
    PRIMARY KEY (viewpoint, slot)
) WITHOUT ROWID;

CREATE TABLE timing (
    -- Derived: the enemy started its Nth of an item in the frames started_after to started_by.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    item INTEGER NOT NULL,
    nth INTEGER NOT NULL, -- from 1, starting units included
    started_after INTEGER NOT NULL,
    started_by INTEGER NOT NULL,
    seen INTEGER,         -- when the first was seen or ordered; NULL if it is only inferred
    status INTEGER,       -- of the first, as are the next three: its reason
    link INTEGER,
    because INTEGER,      -- the item that proves it
    evidence_frame INTEGER,
    PRIMARY KEY (viewpoint, item, nth)
) WITHOUT ROWID;

CREATE TABLE verdict (
    -- Derived: what each plan and named condition said at the end.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    state INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_plan INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    frame INTEGER,       -- when it took this state
    first_yes INTEGER,
    happened_by INTEGER, -- when the evidence for that had happened
    evidence TEXT,       -- of a yes
    PRIMARY KEY (viewpoint, state, name)
) WITHOUT ROWID;

CREATE TABLE counsel (
    -- Derived: each tactic that was advised at some time.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    tactic TEXT NOT NULL,
    advised_at INTEGER,
    start_at INTEGER, -- this and ready_by only if it was still advised at the end
    ready_by INTEGER,
    reason TEXT,
    PRIMARY KEY (viewpoint, tactic)
) WITHOUT ROWID;

CREATE TABLE base (
    -- Derived: each base location at the end.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    id INTEGER NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL,
    roles INTEGER NOT NULL, -- BWKB_BASE_ flags
    taken_at INTEGER,       -- when an enemy depot was first seen there
    owner INTEGER,
    scouted INTEGER,
    mineral_fields INTEGER NOT NULL, geysers INTEGER NOT NULL,
    minerals INTEGER, gas INTEGER,
    PRIMARY KEY (viewpoint, id)
) WITHOUT ROWID;

CREATE TABLE sketch (
    -- Derived: a viewpoint's timings and verdicts again, as words between spaces. A game's start
    -- reads those of a thousand games, which takes several times as long row by row.
    viewpoint INTEGER PRIMARY KEY REFERENCES viewpoint ON DELETE CASCADE,
    timings TEXT, -- item, nth, started_after, started_by, seen + 1 or 0
    verdicts TEXT -- a line for each yes and no: state, is_plan, frame, happened_by, name
);
