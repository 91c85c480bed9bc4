-- The normal form of an email address, which the server fills in for older accounts. It is not
-- unique, since two of those may have spelt one address in two ways. A newer account has the same
-- value in email_key, whose constraint decides a race.
ALTER TABLE account ADD COLUMN email_form text;
CREATE INDEX account_by_email_form ON account (email_form) WHERE email_form IS NOT NULL;
CREATE INDEX account_without_email_form ON account (id) WHERE email IS NOT NULL AND email_form IS NULL;

-- Why a sign-in was revoked, to tell its device. Null if an earlier release did not note it.
ALTER TABLE sign_in ADD COLUMN revoked_for text
    CHECK (revoked_for IN ('PASSWORD_RESET', 'PASSWORD_CHANGE', 'BAN'));
UPDATE sign_in SET revoked_for = 'BAN' FROM account
WHERE id = account_id AND revoked_at = banned_at;

-- Deleted entries outlast their match, since the record between two friends is counted from them.
-- They go with their accounts, and one that has no other beside it goes at once.
ALTER TABLE match_player DROP CONSTRAINT match_player_match_id_fkey;

CREATE OR REPLACE FUNCTION drop_unwanted_match() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Of two last players deleting at once, the second must wait and see the first.
    PERFORM FROM match WHERE id = OLD.match_id FOR NO KEY UPDATE;
    DELETE FROM match WHERE id = OLD.match_id
        AND NOT EXISTS (SELECT FROM match_player WHERE match_id = OLD.match_id AND NOT deleted);
    IF FOUND AND (SELECT count(*) FROM match_player WHERE match_id = OLD.match_id) = 1 THEN
        DELETE FROM match_player WHERE match_id = OLD.match_id;
    END IF;
    RETURN NULL;
END $$;
