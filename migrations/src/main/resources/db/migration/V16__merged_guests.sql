-- The account that a guest signed in to and brought their games to, until this room has heard.
ALTER TABLE room_visitor ADD COLUMN merged_into uuid;
