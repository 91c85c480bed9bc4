ALTER TABLE account ADD COLUMN banned_at timestamptz;
CREATE INDEX account_banned ON account (id) WHERE banned_at IS NOT NULL;

-- Ended by a ban or a password reset. The row stays, for every server to close its sockets by.
ALTER TABLE sign_in ADD COLUMN revoked_at timestamptz;
CREATE INDEX sign_in_revoked ON sign_in (token_hash) WHERE revoked_at IS NOT NULL;

-- A link with which to choose a password. An account has at most one.
CREATE TABLE password_reset (
    account_id uuid PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    token_hash text NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);

CREATE FUNCTION drop_password_reset() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM password_reset WHERE account_id = NEW.id;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_password_reset AFTER UPDATE OF password_hash, banned_at ON account
    FOR EACH ROW EXECUTE FUNCTION drop_password_reset();

-- Where the server that started last is reached, for commands that print a link. One row at most.
CREATE TABLE shared_address (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    url    text NOT NULL
);

-- A ban takes away a place on the boards for as long as it lasts.
DROP TRIGGER lock_standings_first ON account;
CREATE TRIGGER lock_standings_first BEFORE UPDATE OF username, banned_at OR DELETE ON account
    FOR EACH STATEMENT EXECUTE FUNCTION lock_standings_first();

CREATE OR REPLACE FUNCTION list_standings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE standing SET listed = NEW.banned_at IS NULL
    WHERE account_id = NEW.id AND listed <> (NEW.banned_at IS NULL);
    RETURN NULL;
END $$;
DROP TRIGGER list_standings ON account;
CREATE TRIGGER list_standings AFTER UPDATE OF username, banned_at ON account
    FOR EACH ROW WHEN (NEW.username IS NOT NULL AND NOT NEW.load_tester)
    EXECUTE FUNCTION list_standings();
