/**
 * The annotation processor. Data flows one way, a package to a stage: {@code parse}, {@code check},
 * {@code emit}. This package only connects them.
 */
package dev.slotwise.processor;
