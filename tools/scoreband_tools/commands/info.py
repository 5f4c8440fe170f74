"""`scoreband info`: what the watch says about itself."""

import argparse
import json

from scoreband_tools.connection import add_port_arguments, connect


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    with connect(arguments) as watch:
        print(json.dumps(watch.info, indent=2, sort_keys=True))
