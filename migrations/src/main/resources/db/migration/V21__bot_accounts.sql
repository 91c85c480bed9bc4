-- An account that a program plays from. It is set when the account is made, and never changes.
ALTER TABLE account ADD COLUMN bot boolean NOT NULL DEFAULT false;
CREATE INDEX account_bots ON account (id) WHERE bot;

-- A bot has a username, but only a token to sign in with.
ALTER TABLE account DROP CONSTRAINT account_credentials_whole;
ALTER TABLE account ADD CONSTRAINT account_credentials_whole CHECK (CASE
    WHEN bot THEN num_nulls(username, username_key) = 0 AND num_nonnulls(email, email_key, password_hash) = 0
    ELSE num_nulls(username, username_key, email, email_key, password_hash) IN (0, 5) END);

ALTER TABLE sign_in DROP CONSTRAINT sign_in_revoked_for_check;
ALTER TABLE sign_in ADD CONSTRAINT sign_in_revoked_for_check
    CHECK (revoked_for IN ('PASSWORD_RESET', 'PASSWORD_CHANGE', 'BAN', 'TOKEN_RESET'));

-- An unban gives a bot no place on a board.
DROP TRIGGER list_standings ON account;
CREATE TRIGGER list_standings AFTER UPDATE OF username, banned_at ON account
    FOR EACH ROW WHEN (NEW.username IS NOT NULL AND NOT NEW.load_tester AND NOT NEW.bot)
    EXECUTE FUNCTION list_standings();
