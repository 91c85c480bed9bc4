-- What each game that has been hosted is ranked by. A game can be removed while its totals stay.
CREATE TABLE game (
    id      text PRIMARY KEY,
    measure text NOT NULL
);

INSERT INTO game (id, measure)
SELECT id, measure
FROM (VALUES ('spades', 'RATING'), ('euchre', 'RATING'), ('wavelength', 'WINS'),
             ('guesswhat', 'TOTAL_POINTS'), ('meme', 'TOTAL_POINTS'), ('speedmath', 'BEST_SCORE'))
    AS earlier (id, measure)
WHERE EXISTS (SELECT FROM standing WHERE game = earlier.id);
