-- What a username looks like, so that no new one can pass for it. The server fills it in for older
-- accounts; of two that already looked alike, one has none.
ALTER TABLE account ADD COLUMN username_look text;
CREATE UNIQUE INDEX account_username_look ON account (username_look) WHERE username_look IS NOT NULL;
CREATE INDEX account_without_look ON account (id) WHERE username IS NOT NULL AND username_look IS NULL;

CREATE INDEX sign_in_by_use ON sign_in (used_at);
CREATE INDEX account_guests ON account (id) WHERE username IS NULL;
