-- A row of the journal now holds a run of a room's writes, up to this position. The new name also
-- stops an older server, which would not see the tail, from loading or appending.
ALTER TABLE journal RENAME COLUMN position TO last_position;

-- The last few seconds of every journal, a row for each commit. The arrays have one element for
-- each write. An element of entries is a JSON array in UTF-8.
-- Vacuum may not truncate it, which would lock commits out.
CREATE TABLE journal_tail (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    written_at timestamptz NOT NULL,
    format     smallint NOT NULL,
    rooms      uuid[] NOT NULL,
    positions  bigint[] NOT NULL,
    entries    bytea[] NOT NULL
) WITH (toast_tuple_target = 5000, vacuum_truncate = false, toast.vacuum_truncate = false);

-- The default compression costs more than it saves, so a build without LZ4 gets none.
DO $$
BEGIN
    ALTER TABLE journal ALTER COLUMN entries SET COMPRESSION lz4;
    ALTER TABLE journal_tail
        ALTER COLUMN rooms SET COMPRESSION lz4,
        ALTER COLUMN positions SET COMPRESSION lz4,
        ALTER COLUMN entries SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    ALTER TABLE journal ALTER COLUMN entries SET STORAGE EXTERNAL;
    ALTER TABLE journal_tail ALTER COLUMN entries SET STORAGE EXTERNAL;
END $$;

-- One room's whole journal. It is one statement, so a write that is being compacted shows once.
CREATE FUNCTION journal_of(room uuid)
    RETURNS TABLE (last_position bigint, written_at timestamptz, format smallint, entries text)
    LANGUAGE sql STABLE AS $$
    SELECT last_position, written_at, format, entries FROM journal WHERE room_id = room
    UNION ALL
    SELECT positions[array_position(rooms, room)], written_at, format,
           convert_from(entries[array_position(rooms, room)], 'UTF8')
    FROM journal_tail WHERE room = ANY (rooms)
$$;

CREATE FUNCTION last_written(room uuid) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT coalesce(
        (SELECT max(written_at) FROM journal_tail WHERE room = ANY (rooms)),
        (SELECT written_at FROM journal WHERE room_id = room ORDER BY last_position DESC LIMIT 1))
$$;

-- A server, by its address in a cluster. Its generation rises whenever it loses a room, so while
-- that is unchanged a commit need not check the epoch of each.
CREATE TABLE journal_writer (
    name       text PRIMARY KEY,
    generation bigint NOT NULL DEFAULT 0
);

-- Who claimed the room last, unless they have let it go.
ALTER TABLE room ADD COLUMN writer text;

CREATE FUNCTION fence_writer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Two claims of several servers' rooms would otherwise lock their rows in different orders.
    PERFORM pg_advisory_xact_lock(hashtext('parlor.fence'));
    UPDATE journal_writer SET generation = generation + 1 WHERE name = OLD.writer;
    RETURN NULL;
END $$;

-- It runs inside COMMIT, so a server that freezes in mid-transaction holds up no other's writer.
CREATE CONSTRAINT TRIGGER fence_writer AFTER UPDATE OF epoch OR DELETE ON room
    INITIALLY DEFERRED FOR EACH ROW WHEN (OLD.writer IS NOT NULL) EXECUTE FUNCTION fence_writer();

-- Seating someone must not wait for a lock on their account. The room removes whoever is deleted.
ALTER TABLE room_seat DROP CONSTRAINT room_seat_account_id_fkey;

-- The results of a match that has ended, until they are in its players' history and totals.
CREATE TABLE pending_result (
    number      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    match_id    uuid NOT NULL,
    game        text NOT NULL,
    finished_at timestamptz NOT NULL,
    players     uuid[] NOT NULL,
    ranked      boolean NOT NULL,
    format      smallint NOT NULL,
    results     text NOT NULL
);
