"""The battles that ship with Akeras. Each is a campaign file."""

from pathlib import Path

# The one to learn on comes first.
SCENARIOS = {
    key: Path(__file__).with_name(f"{key}.yaml") for key in ("saint-ferreol", "valmorin", "aubrance")
}
