/** The verbs that work on any layout: their options, their help and their exit status. */
package dev.slotwise.cli.verbs;
