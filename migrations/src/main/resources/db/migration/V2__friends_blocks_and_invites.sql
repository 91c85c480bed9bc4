-- A friend request, which becomes the friendship when accepted. A pair has at most one.
CREATE TABLE friendship (
    requester_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    addressee_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    requested_at timestamptz NOT NULL,
    accepted_at  timestamptz,
    PRIMARY KEY (requester_id, addressee_id),
    CHECK (requester_id <> addressee_id)
);
CREATE INDEX friendship_by_addressee ON friendship (addressee_id);
CREATE UNIQUE INDEX friendship_once_per_pair
    ON friendship (least(requester_id, addressee_id), greatest(requester_id, addressee_id));

CREATE TABLE block (
    blocker_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    blocked_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (blocker_id, blocked_id),
    CHECK (blocker_id <> blocked_id)
);
CREATE INDEX block_by_blocked ON block (blocked_id);

-- Kept for some minutes after it ends, so that a message sent again is recognised.
CREATE TABLE invite (
    id               uuid PRIMARY KEY,
    sender_id        uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    recipient_id     uuid NOT NULL REFERENCES account ON DELETE CASCADE,
    game             text NOT NULL,
    -- The sender's table; for an invite to a new one, null until accepting has made it.
    room_code        text,
    message_id       text NOT NULL,
    expires_at       timestamptz NOT NULL,
    -- Null while it is open, and after it has expired.
    outcome          text CHECK (outcome IN ('accepted', 'declined', 'cancelled')),
    -- The id of the message that ended it, if one did.
    final_message_id text
);
CREATE INDEX invite_by_sender ON invite (sender_id, expires_at);
CREATE INDEX invite_by_recipient ON invite (recipient_id, expires_at);
