INSERT INTO timing
VALUES (:viewpoint, :item, :nth, :started_after, :started_by, :seen, :status, :link, :because,
        :evidence_frame);
