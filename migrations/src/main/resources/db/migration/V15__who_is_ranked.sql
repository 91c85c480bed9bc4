-- The games that have lately counted toward someone's place on a board. It is apart from history,
-- so that deleting a game does not make room for another.
CREATE TABLE counted_game (
    account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    game text NOT NULL,
    -- A hash of the ids of the game's registered players.
    company text NOT NULL,
    finished_at timestamptz NOT NULL
);

CREATE INDEX counted_game_by_account ON counted_game (account_id, game, company);

-- Whether a rated match is being played: another copy, for listing rooms.
ALTER TABLE room ADD COLUMN rated boolean NOT NULL DEFAULT false;

-- What the match was for this person. Null for one that was stored before this was.
ALTER TABLE match_player ADD COLUMN outcome text
    CHECK (outcome IN ('WON', 'LOST', 'SOLO', 'LEFT', 'UNDECIDED', 'UNPLAYED'));

-- Scores that belong to someone's total, but that the board does not count.
ALTER TABLE standing ADD COLUMN other_points integer NOT NULL DEFAULT 0;
