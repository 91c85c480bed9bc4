-- The members of a cluster. A node without a row here can claim no room.
CREATE TABLE node (
    id      bigint PRIMARY KEY,
    address text NOT NULL,
    seen_at timestamptz NOT NULL
);

-- Set while a node is still working on a review, so that the others can show its progress.
ALTER TABLE review ADD COLUMN fresh_until timestamptz;
