-- Hosts' pictures were stored with their metadata. They wait here, where nothing serves them, until
-- Parlor has cleaned each and put it back under the same hash.
ALTER TABLE meme DROP CONSTRAINT meme_picture_hash_fkey;
ALTER TABLE meme_picture RENAME TO uncleaned_picture;
ALTER TABLE uncleaned_picture RENAME CONSTRAINT meme_picture_pkey TO uncleaned_picture_pkey;

-- Kept for good, with or without a pack, since past games refer to pictures by their hash.
CREATE TABLE meme_picture (
    -- The SHA-256 of the bytes as they were first stored, in URL-safe Base64.
    hash         text CONSTRAINT meme_picture_pkey PRIMARY KEY,
    content_type text CONSTRAINT meme_picture_has_type NOT NULL,
    bytes        bytea CONSTRAINT meme_picture_has_bytes NOT NULL
);

-- Only the built-in pack has drawings, and they need no cleaning.
WITH drawing AS (DELETE FROM uncleaned_picture WHERE content_type = 'image/svg+xml' RETURNING *)
INSERT INTO meme_picture SELECT * FROM drawing;

-- New rows are checked. The pictures of the old ones are still waiting.
ALTER TABLE meme ADD CONSTRAINT meme_picture_hash_fkey
    FOREIGN KEY (picture_hash) REFERENCES meme_picture NOT VALID;
