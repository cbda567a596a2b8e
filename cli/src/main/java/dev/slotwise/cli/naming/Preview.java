package dev.slotwise.cli.naming;

/**
 * What accepting a suggestion would do.
 *
 * @param target which file would be changed or created, as a sentence
 * @param note what else the user should know, or empty
 */
public record Preview(String declaration, String target, String note) {}
