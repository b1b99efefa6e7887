"""Views belong to a connection, not to the file, so that they can change without a migration."""

VIEWS = """
-- `reach` is the slider: -1 keeps the top fifth of the range above the model's cut-off, 1 goes down to its floor.
CREATE TEMP VIEW cutoffs AS
    SELECT r.id AS rubric,
        coalesce(s.cutoff - r.reach * iif(r.reach > 0, s.cutoff - s.floor + 1e-6, 0.8 * (1 - s.cutoff)), 1) AS cutoff,
        EXISTS (SELECT 1 FROM rubrics child WHERE child.parent = r.id) AS is_parent
    FROM rubrics r LEFT JOIN standing s ON s.rubric = r.id;
-- See `store.catalogue`.
CREATE TEMP VIEW catalogue AS
    SELECT d.id AS document, coalesce(c.title, t.title, '') AS title, coalesce(c.date, d.date) AS date,
        coalesce(c.date, nullif(coalesce(mc.date, m.date), ''), d.date) AS filing_date, coalesce(m.id, 0) AS mail
    FROM documents d LEFT JOIN descriptions t ON t.document = d.id LEFT JOIN corrections c ON c.document = d.id
        LEFT JOIN attachments a ON a.document = d.id LEFT JOIN documents m ON m.id = a.mail
        LEFT JOIN corrections mc ON mc.document = a.mail;
CREATE TEMP VIEW all_fields AS
    SELECT document, name, value FROM fields UNION ALL SELECT document, name, value FROM file_fields f
    WHERE NOT EXISTS (SELECT 1 FROM fields WHERE document = f.document AND name = f.name)
        AND EXISTS (SELECT 1 FROM documents WHERE id = f.document);
"""
