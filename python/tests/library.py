import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def javascript(expression, value=None):
    """Evaluates an expression with the built npm package. `value` is passed to it as JSON."""
    program = f"""
        import * as core from 'tabletop-rules'
        import * as ai from 'tabletop-rules/ai'
        import * as render from 'tabletop-rules/render'
        const value = {json.dumps(value)}
        console.log(JSON.stringify(await ({expression})))"""
    return json.loads(subprocess.check_output(["node", "--input-type=module"], input=program, text=True, cwd=ROOT))
