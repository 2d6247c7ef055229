"""The commands. Each has SUMMARY, EXAMPLE, add_options(parser) and main(options)."""
